fn main() {
    catalogue::compile(&["options"]);
}
