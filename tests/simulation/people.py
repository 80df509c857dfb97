"""Who is who, as the people themselves know it."""

from stammtisch.web.identity import new_secret


class Person:
    def __init__(self):
        self.phones, self.deleted = [], False
        self._became = None

    @property
    def current(self):
        return self._became.current if self._became else self

    def take_in(self, other):
        if other is not self:
            self.phones += other.phones
            other._became = self


class Phone:
    """A device. Once it is `retired`, it takes no new seat, since it is about to become a stranger's."""

    def __init__(self):
        self.secret, self.retired = new_secret(), False
        self._owner = Person()
        self._owner.phones.append(self)

    @property
    def person(self):
        return self._owner.current
