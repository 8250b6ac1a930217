-- An entry's time, where its `moment` could not be that: a clock that was ahead left later ones.
ALTER TABLE entries ADD COLUMN dated INTEGER;
