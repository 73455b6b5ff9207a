fn main() {
    catalogue::compile(&["editor", "widget"]);
}
