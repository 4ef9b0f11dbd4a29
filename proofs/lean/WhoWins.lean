import WhoWins.Instances
import WhoWins.Moves

#audit
