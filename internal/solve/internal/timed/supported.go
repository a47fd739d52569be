package timed

import "example.com/wayout/internal/model/world"

// Supported is the features of the tasks that [Solve] takes. They have one player,
// who can never do an action that takes several.
const Supported = world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests
