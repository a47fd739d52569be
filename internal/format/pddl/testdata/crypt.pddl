(define (domain level-the-crypt)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions :action-costs)
  (:types room level)
  (:constants
    room-hall - room
    room_1 - room ; "书房"
    room-crypt - room
    room-out - room
  )
  (:predicates
    (at ?room - room)
    (way ?from ?to - room)
    (has-small-key ?n - level)
    (has-torch)
    (on-crystal ?n - level)
    (lies-in-hall)
    (locked-door-2)
    (less-0-plus-2-of-2 ?n ?after - level)
    (less-1-plus-0-of-2 ?n ?after - level)
    (ge-1-of-1 ?n - level)
    (turns-1-0-of-1 ?n ?after - level)
  )
  (:functions (total-cost) - number (way-time ?from ?to - room) - number)

  (:action walk
    :parameters (?from ?to - room)
    :precondition (and (at ?from) (way ?from ?to))
    :effect (and (not (at ?from)) (at ?to) (increase (total-cost) (way-time ?from ?to))))

  (:action take-hall
    :parameters (?has-small-key ?has-small-key_after - level)
    :precondition (and (at room-hall) (lies-in-hall) (has-small-key ?has-small-key) (less-0-plus-2-of-2 ?has-small-key ?has-small-key_after))
    :effect (and (not (has-small-key ?has-small-key)) (has-small-key ?has-small-key_after) (has-torch) (not (lies-in-hall)) (increase (total-cost) 1)))

  (:action door-2-to-room-crypt
    :parameters (?has-small-key ?has-small-key_after - level)
    :precondition (and (at room-hall) (has-torch) (locked-door-2) (has-small-key ?has-small-key) (less-1-plus-0-of-2 ?has-small-key ?has-small-key_after))
    :effect (and (not (at room-hall)) (at room-crypt) (not (has-small-key ?has-small-key)) (has-small-key ?has-small-key_after) (not (locked-door-2)) (increase (total-cost) 1)))

  (:action door-2-to-room-crypt_open
    :parameters ()
    :precondition (and (at room-hall) (has-torch) (not (locked-door-2)))
    :effect (and (not (at room-hall)) (at room-crypt) (increase (total-cost) 1)))

  (:action door-2-to-room-hall
    :parameters (?has-small-key ?has-small-key_after - level)
    :precondition (and (at room-crypt) (has-torch) (locked-door-2) (has-small-key ?has-small-key) (less-1-plus-0-of-2 ?has-small-key ?has-small-key_after))
    :effect (and (not (at room-crypt)) (at room-hall) (not (has-small-key ?has-small-key)) (has-small-key ?has-small-key_after) (not (locked-door-2)) (increase (total-cost) 1)))

  (:action door-2-to-room-hall_open
    :parameters ()
    :precondition (and (at room-crypt) (has-torch) (not (locked-door-2)))
    :effect (and (not (at room-crypt)) (at room-hall) (increase (total-cost) 1)))

  (:action door-3-to-room-out
    :parameters (?on-crystal ?has-small-key ?has-small-key_after - level)
    :precondition (and (at room-crypt) (on-crystal ?on-crystal) (ge-1-of-1 ?on-crystal) (has-small-key ?has-small-key) (less-1-plus-0-of-2 ?has-small-key ?has-small-key_after))
    :effect (and (not (at room-crypt)) (at room-out) (not (has-small-key ?has-small-key)) (has-small-key ?has-small-key_after) (increase (total-cost) 1)))

  (:action do-strike
    :parameters (?on-crystal ?on-crystal_after - level)
    :precondition (and (at room_1) (on-crystal ?on-crystal) (turns-1-0-of-1 ?on-crystal ?on-crystal_after))
    :effect (and (not (on-crystal ?on-crystal)) (on-crystal ?on-crystal_after) (increase (total-cost) 1)))
)

; The cost of a cheapest plan is the level's least time.
; A win counts only if that is at most 20.
(define (problem level-the-crypt-win)
  (:domain level-the-crypt)
  (:objects n0 n1 n2 - level)
  (:init
    (= (total-cost) 0)
    (at room-hall)
    (has-small-key n0)
    (on-crystal n0)
    (lies-in-hall)
    (locked-door-2)
    (less-0-plus-2-of-2 n0 n2)
    (less-0-plus-2-of-2 n1 n2)
    (less-0-plus-2-of-2 n2 n2)
    (less-1-plus-0-of-2 n1 n0)
    (less-1-plus-0-of-2 n2 n1)
    (ge-1-of-1 n1)
    (turns-1-0-of-1 n0 n1)
    (turns-1-0-of-1 n1 n0)
    (way room-hall room_1) (= (way-time room-hall room_1) 2)
    (way room_1 room-hall) (= (way-time room_1 room-hall) 2)
  )
  (:goal (at room-out))
  (:metric minimize (total-cost)))
