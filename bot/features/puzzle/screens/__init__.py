"""Every screen of `/puzzle`. No message gives a solution away before its game is over."""
