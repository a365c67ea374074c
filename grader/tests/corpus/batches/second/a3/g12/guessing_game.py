# -*- coding: utf-8 -*-
"""
Created on Thu Oct 10 01:12:44 2024

@author: Wu Mingshi

homework3 guess letter game
"""
import sys
import random
s='belingham'
if sys.argv[2]=='PLAYER':
    k=random.randint(0,80)  # 9*9 种
    x,y=s[k//9],s[k%9]
else:
    x,y=sys.argv[3],sys.argv[4]
print('I hide two letter，front one and back one，please guess')
fx=fy=0
i=0
while i<int(sys.argv[1]):
    i+=1
    c=input('please input the %dth time：'%i)
    if fx==0:
        if c==x:
            fx=1
            print('front letter guess right')
        else:
            print('front letter guess error')
    if fy==0:
        if c==y:
            fy=1
            print('back letter guess right')
        else:
            print('back letter guess error')
    if fx*fy:
        print('You win！')
        break
if not fx*fy:
    print('chance is use up，answer：'+x+'、'+y)
