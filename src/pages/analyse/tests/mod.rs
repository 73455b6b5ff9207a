mod finder;
mod review;
mod starts;
mod tab;
mod walk;
