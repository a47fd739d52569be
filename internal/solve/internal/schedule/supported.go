package schedule

import "example.com/wayout/internal/model/world"

// Supported is the features of the tasks that [Solve] takes. They must include
// world.ParallelPlay.
const Supported = world.ParallelPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests
