"""Stands in for the connection's process, so that no window in a test reaches any network."""

from ginapp.link.calls import GUEST, HOST, Gone, Met, Trouble, Waiting
from ginapp.link.faults import BadLink, LinkFault

CODE = "7-rebellion-optic"


class FakeLine:
    open = []  # noqa: RUF012

    def __init__(self, call, deliver):
        self.call, self.deliver, self.peer = call, deliver, None
        waiting = [each for each in self.open if each.call.seat != call.seat and not each.peer]
        self.open.append(self)
        if call.seat == GUEST and not call.key and not (waiting and call.code == CODE):
            deliver(Trouble(LinkFault(BadLink.WRONG_CODE), final=True))
        elif waiting:
            self.peer, waiting[0].peer = waiting[0], self
            for line in self, self.peer:
                line.deliver(Met(b"key"))
        else:
            deliver(Waiting(CODE * (call.seat == HOST and not call.key)))

    def send(self, frame):
        if self.peer:
            self.peer.deliver(frame)

    def close(self):
        if self in self.open:
            self.open.remove(self)
        if peer := self.peer:
            self.peer = peer.peer = None
            peer.deliver(Gone())
