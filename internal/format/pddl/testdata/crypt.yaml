name: The crypt
time_limit: 20
rooms:
  hall: {items: [small key, small key, torch]}
  书房:
  crypt:
  out: {exit: true}
doors:
  - {from: hall, to: 书房, time: 2}
  - {from: hall, to: crypt, consumes: small key, requires: torch}
  - {from: crypt, to: out, one_way: true, toll: small key, requires: crystal}
actions:
  strike: {room: 书房, toggles: crystal, repeat: true}
