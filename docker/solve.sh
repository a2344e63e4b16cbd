#!/bin/bash
# The reference agent, with no more access than any other.
cd /workspace && exec python3 -B /solution/reference
