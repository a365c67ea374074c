"""Draws a flag: a pole, and at its top a red square with a white dot in the middle."""

import turtle

side = int(input("Side of the flag: "))
turtle.left(90)
turtle.forward(2 * side)
turtle.fillcolor("red")
turtle.begin_fill()
for _ in range(4):
    turtle.forward(side)
    turtle.right(90)
turtle.end_fill()
turtle.penup()
turtle.goto(side / 2, 2.5 * side)
turtle.dot(side / 2, "white")
turtle.done()
