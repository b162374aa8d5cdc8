"""What an event is made of. Imports nothing else of ours.

Records are named tuples: they are quicker than dataclasses to import and to create by the million.
Reach their fields by name, never by position, so that a record can gain a field.
"""
