"""What passes between a host and its clients: specs, commands, frames, events and outcomes."""
