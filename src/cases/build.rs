fn main() {
    catalogue::compile(&["cases"]);
}
