mod person;
mod stored;
mod stories;
mod tab;
mod walk;
