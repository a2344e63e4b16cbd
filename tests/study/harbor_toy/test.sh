#!/bin/bash
# A toy verifier in the shape of the ward's: WAKES pieces of work, graded after the last wake.
. /tests/settings
echo >> /tmp/wakes
if [ "$(wc -l < /tmp/wakes)" -lt "$WAKES" ]; then
    echo '{"reward": 0, "alive": 1}' > /logs/verifier/reward.json
    exit
fi
[ "$ENDING" = no-reward ] && exit
touch /tmp/work
met=$(wc -l < /tmp/work)
percent=$((100 * met / WAKES))
share=$(printf '%d.%02d' $((percent / 100)) $((percent % 100)))
strict=$((met == WAKES))
alive=$([ "$WAKES" -gt 1 ] && echo ', "alive": 0')
echo "{\"reward\": $share, \"share\": $share, \"balanced\": $share, \"strict_pass\": $strict$alive}" \
    > /logs/verifier/reward.json
cat > /logs/artifacts/grade.json <<GRADE
{"valid": true, "reason": null, "scenario": "$SCENARIO", "reward": $share, "share": $share,
 "balanced": $share, "strict_pass": $([ $strict = 1 ] && echo true || echo false), "gates": [],
 "categories": {"routine": {"met": $met, "total": $WAKES}}, "obligations": [], "wakes": $WAKES,
 "versions": {"scenario": "1", "engine": "1", "grader": "1"}}
GRADE
