"""What the harnesses share. Each runs under the driver, has its framework run one test or list a
file's tests, and leaves a report in JUnit XML.

They import at their top whatever a framework would load later, since the driver then loads it once
for all of a student's tests.
"""
