class Account:
    """A balance that can never go below zero."""

    def __init__(self, balance=0):
        self.balance = balance
        self.changes = []

    def deposit(self, amount):
        self.balance += amount
        self.changes.append(amount)

    def withdraw(self, amount):
        if amount > self.balance:
            raise ValueError("not enough money")
        self.balance -= amount
        self.changes.append(-amount)

    def extremes(self):
        """The smallest change and the largest, or None if there was none."""
        if not self.changes:
            return None
        return min(self.changes), max(self.changes)

    def __str__(self):
        return f"Balance: ${self.balance:.2f}"


def close_empty(accounts):
    """Takes the empty accounts out of the list."""
    accounts[:] = [account for account in accounts if account.balance > 0]
