"""War Thunder's battle rating rules. Pure: no Discord, no SQL, no clock."""
