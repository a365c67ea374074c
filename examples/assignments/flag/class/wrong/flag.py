from turtle import *

side = int(input("Side: "))
left(90)
forward(2 * side)
fillcolor("red")
begin_fill()
for i in range(3):
    forward(side)
    right(120)
end_fill()
done()
