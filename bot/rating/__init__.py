"""The player rating rules. Pure: no Discord, no SQL, no clock."""
