mod cheats;
mod party;
mod requests;
mod secrecy;
mod simulation;
