fn main() {
    catalogue::compile(&["scanner"]);
}
