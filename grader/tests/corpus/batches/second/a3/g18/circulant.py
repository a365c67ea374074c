#!/usr/bin/env python
# coding: utf-8

# # Assignment 3: Circulant matrix
# ### Hattie Exampleby
# #### Fall quarter, Oct. 10

# In[2]:
import sys
side, first = int(sys.argv[1]), int(sys.argv[2])

# In[3]:
if first < 0 or first >= side:
    print("Hmm, I can't start a", side, "by", side, "square with", first)
else:
    print("Here's your", side, "by", side, "square starting with", first, ":")
    for r in range(side):
        for c in range(side):
            print("[" + str((first + c - r) % side) + "]", end="")
        print()
