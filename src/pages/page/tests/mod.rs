mod camera;
mod hands_free;
mod person;
mod stored;
mod stories;
mod tab;
mod user;
mod walk;
