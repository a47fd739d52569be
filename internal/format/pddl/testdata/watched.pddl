(define (domain level)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions :action-costs)
  (:types room level)
  (:constants
    room-hall - room
    room-shrine - room
  )
  (:predicates
    (at ?room - room)
    (way ?from ?to - room)
    (has-idol)
    (player-free)
    (lies-in-shrine)
    (busy-door-1-to-room-shrine-empty)
    (busy-door-1-to-room-shrine)
    (busy-do-burn)
    (game-won)
  )
  (:functions (total-cost) - number (way-time ?from ?to - room) - number)

  (:action walk
    :parameters (?from ?to - room)
    :precondition (and (at ?from) (way ?from ?to))
    :effect (and (not (at ?from)) (at ?to) (increase (total-cost) (way-time ?from ?to))))

  (:action door-1-to-room-shrine_empty
    :parameters ()
    :precondition (and (at room-hall) (not (has-idol)) (not (lies-in-shrine)) (player-free))
    :effect (and (not (at room-hall)) (not (player-free)) (busy-door-1-to-room-shrine-empty) (increase (total-cost) 0)))

  (:action door-1-to-room-shrine_empty_end
    :parameters ()
    :precondition (and (or (not (at room-hall)) (not (has-idol))) (busy-door-1-to-room-shrine-empty))
    :effect (and (not (busy-door-1-to-room-shrine-empty)) (player-free) (at room-shrine) (increase (total-cost) 1)))

  (:action door-1-to-room-shrine
    :parameters ()
    :precondition (and (at room-hall) (not (has-idol)) (lies-in-shrine) (player-free))
    :effect (and (not (at room-hall)) (not (player-free)) (busy-door-1-to-room-shrine) (increase (total-cost) 0)))

  (:action door-1-to-room-shrine_end
    :parameters ()
    :precondition (and (or (not (at room-hall)) (not (has-idol))) (busy-door-1-to-room-shrine))
    :effect (and (not (busy-door-1-to-room-shrine)) (player-free) (at room-shrine) (has-idol) (not (lies-in-shrine)) (increase (total-cost) 1)))

  (:action do-burn
    :parameters ()
    :precondition (and (or (not (at room-hall)) (not (has-idol))) (player-free) (has-idol))
    :effect (and (not (has-idol)) (not (player-free)) (busy-do-burn) (increase (total-cost) 0)))

  (:action do-burn_end
    :parameters ()
    :precondition (and (or (not (at room-hall)) (not (has-idol))) (busy-do-burn))
    :effect (and (not (busy-do-burn)) (player-free) (increase (total-cost) 5)))

  (:action win
    :parameters ()
    :precondition (and (or (not (at room-hall)) (not (has-idol))) (and (at room-shrine) (not (has-idol))))
    :effect (and (game-won) (increase (total-cost) 0)))
)

; The cost of a cheapest plan is the level's least time.
(define (problem level-win)
  (:domain level)
  (:objects n0 - level)
  (:init
    (= (total-cost) 0)
    (at room-hall)
    (player-free)
    (lies-in-shrine)
  )
  (:goal (game-won))
  (:metric minimize (total-cost)))
