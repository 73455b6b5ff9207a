fn main() {
    catalogue::compile(&["review"]);
}
