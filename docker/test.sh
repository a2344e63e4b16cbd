#!/bin/bash
# Ends the agent's turn and writes the reward. An invalid grade writes none.
exec /opt/ward/bin/keeper end
