#!/usr/bin/env python
# coding: utf-8

# # Assignment 3: Fibonacci and the golden ratio
# ### Hattie Exampleby
# #### Fall quarter, Oct. 10

# In[1]:
import sys
from functools import reduce

# In[4]:
n = int(sys.argv[1])
before, answer = reduce(lambda p, _: (p[1], p[0] + p[1]), range(n - 1), (0, 1))

# In[7]:
print("The real golden ratio is 1.61803398875.")
print("The " + str(n) + "th Fibonacci number is " + str(answer) + ".")
print("So my estimate is " + (str(answer / before) if before else "infinity") + ".")
