fn main() {
    catalogue::compile(&["methods"]);
}
