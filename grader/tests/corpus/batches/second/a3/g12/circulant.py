# -*- coding: utf-8 -*-
"""
Created on Wed Oct  9 23:58:30 2024

@author: Wu Mingshi

homework3 output circle matrix
"""
import sys
n=eval(sys.argv[1])
k=eval(sys.argv[2])
if k<0 or k>=n:
    print('input is illegal！')
else:
    m=[[(k+j-i)%n for j in range(n)] for i in range(n)]
    print('['+',\n '.join(map(str,m))+']')
