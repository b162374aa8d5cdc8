"""The former name of kinds.table_of."""

from berger.rules.kinds import table_of

Crosstable = table_of
