# -*- coding: utf-8 -*-
"""
Created on Wed Oct  9 23:41:07 2024

@author: Wu Mingshi

homework3 calculate fibonacci and gold ratio
"""
import sys
n=int(sys.argv[1])
a,b=1,0
for i in range(n):
    a,b=b,a+b  # 递推
if n==1:
    r='infinity'
else:
    r=b/a
print('gold ratio：{}，No.{} number：{}'.format(r,n,b))
