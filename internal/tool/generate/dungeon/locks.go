package dungeon

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/level"
)

// This file writes each kind of lock in the level format. Each function adds
// the lock's items, actions and flags to the level, and returns its gate.

func (s *writer) writeLock(l lock) level.Door {
	stops := s.chapters[l.chapter][l.first : l.last+1]
	switch l.kind {
	case key:
		colour := s.Draw("keys").Name
		item := s.Say("%s key", colour)
		s.leave(stops[0].room, item)
		return level.Door{Name: s.Say("%s door", colour), Requires: level.Condition{item}}
	case smallKey:
		item := s.Say("small key")
		s.leave(stops[0].room, item)
		return level.Door{Name: s.Say("padlocked door"), Consumes: level.BagOf(item)}
	case mechanism:
		return s.writeMechanism(stops)
	case trade:
		return s.writeTrade(stops)
	case switchLock:
		return s.writeSwitch(stops)
	case timer:
		return s.writeTimer(l.run)
	case plates:
		return s.writePlates(l.run)
	}
	panic("dungeon: unknown kind of lock")
}

func (s *writer) writeMechanism(stops []stop) level.Door {
	name := s.Draw("mechanisms")
	action := level.Action{ID: name.Name, Room: s.id(stops[len(stops)-1].room), Text: name.Field(2)}
	if stops[0].takes {
		tool := s.Draw("tools").Name
		s.leave(stops[0].room, tool)
		action.Requires = level.Condition{tool}
	}
	s.level.Actions = append(s.level.Actions, action)
	return level.Door{Name: name.Field(1), Requires: level.Condition{action.ID}}
}

func (s *writer) writeTrade(stops []stop) level.Door {
	trader, goods, gear := s.Draw("traders"), s.Draw("goods").Name, s.Draw("gear")
	s.leave(stops[0].room, goods)
	s.level.NPCs = append(s.level.NPCs, level.NPC{ID: trader.Name, Room: s.id(stops[1].room),
		Text: s.Say("Would give the %s for the %s.", gear.Name, goods)})
	s.level.Actions = append(s.level.Actions, level.Action{ID: s.Say("trade with the %s", trader.Name),
		NPC: trader.Name, Consumes: level.BagOf(goods), Gives: level.BagOf(gear.Name), Says: trader.Field(1)})
	return level.Door{Name: gear.Field(1), Requires: level.Condition{gear.Name}}
}

func (s *writer) writeSwitch(stops []stop) level.Door {
	gem := s.Draw("crystals").Name
	flag, sigil := s.Say("%s light", gem), s.Say("%s sigil", gem)
	s.level.Actions = append(s.level.Actions, level.Action{ID: s.Say("strike the %s switch", gem),
		Room: s.id(stops[0].room), Repeat: true, Toggles: []string{flag},
		Text: s.Say("One barrier sinks, and another rises.")})
	vault := s.doorInto(s.zones[stops[1].zone])
	vault.Name, vault.Requires = s.Say("bright %s barrier", gem), level.Condition{flag}
	s.leave(stops[1].room, sigil)
	return level.Door{Name: s.Say("dark %s barrier", gem), Requires: level.Condition{sigil + " and not " + flag}}
}

// writeTimer leaves just enough time to reach the gate and start through it.
func (s *writer) writeTimer(run []int) level.Door {
	gate := s.Draw("timed gates").Name
	raised := s.Say("%s raised", gate)
	s.level.Flags = append(s.level.Flags, level.Flag{ID: raised, Lasts: len(run)})
	s.level.Actions = append(s.level.Actions, level.Action{ID: s.Say("pull the %s lever", gate),
		Room: s.id(run[len(run)-1]), Repeat: true, Sets: []string{raised},
		Text: s.Say("Something starts to tick. Run!")})
	return s.wedged(gate, raised)
}

// writePlates spreads all players but one over the rooms of the run.
func (s *writer) writePlates(run []int) level.Door {
	var plates, rooms []string
	for i, players := range dice.Share(s.Players-1, slices.Repeat([]int{1}, len(run)-1)) {
		if players == 0 {
			continue
		}
		room := s.id(run[len(run)-1-i])
		plate := "at(" + room + ")"
		if players > 1 {
			plate += fmt.Sprint(" >= ", players)
		}
		plates, rooms = append(plates, plate), append(rooms, room)
	}
	held := strings.Join(plates, " and ")
	if len(plates) > 1 {
		held = "(" + held + ")"
	}
	gate := s.wedged(s.Draw("plate gates").Name, held)
	gate.Puzzle = s.Say("It lifts while the others weigh down the floor of the %s.", s.List(rooms))
	return gate
}

// wedged returns a gate that the first one through wedges open for good.
func (s *writer) wedged(gate, opens string) level.Door {
	flag := s.Say("%s wedged", gate)
	return level.Door{Name: gate, Requires: level.Condition{opens + " or " + flag}, Sets: []string{flag}}
}
