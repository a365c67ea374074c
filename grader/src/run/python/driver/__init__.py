"""The driver: runs a student's file inside Python and tells the grader what it does.

`server` is the warm interpreter, which only forks, and `program` is what each child does. The other
modules each stand in for one part of the outside world. They are installed once, before the first
fork, and hold nothing of a student until a child starts a run. Windows has no fork, so there
`prestart` starts each child ahead of time, and the child installs them itself.

Once a student's folder is on the path, any import could find their file, so the driver imports
everything that it needs at the top.
"""
