fn main() {
    catalogue::compile(&["puzzle"]);
}
