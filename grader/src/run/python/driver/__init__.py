"""The driver: runs a student's file inside Python and tells the grader what it does.

Three kinds of process run it, each forked from the one before:

- the warm interpreter (`server`) serves a whole class, and holds nothing of any student's;
- a template (`template`) has compiled one program and loaded its libraries, and run none of it;
- a child (`program`) makes one run, and ends. On Linux it may be a borrower, whose parent is a
  lender between it and the template; `platform/linux/lender` explains both.

The other modules each stand in for one part of the outside world. Windows has no fork, so there
`prestart` starts each child ahead of time, and there are no templates.

Once a student's folder is on the path, any import could find their file, so the driver imports
everything that it needs at the top.
"""
