"""Things that draw. They are told what to show, and know no rules."""
