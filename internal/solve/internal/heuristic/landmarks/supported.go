package landmarks

import "example.com/wayout/internal/model/world"

// Supported is the features of the levels for which the bounds of this package hold.
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests
