fn main() {
    catalogue::compile(&["beginner"]);
}
