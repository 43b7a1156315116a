_id: bbCrushBreath000
_key: "!items!bbCrushBreath000"
name: Crush Breath
type: feat
img: modules/bated-breath/icons/crush.svg
system:
  identifier: crush-breath
  source: { custom: Bated Breath }
  description:
    value: >-
      <p>In place of one attack of your Attack action, squeeze a creature that you are grappling. If you win a contest
      of Athletics, it loses 1 Breath.</p><p>Target the creature, then use this feature.</p>
  activities:
    bbUse00000000000:
      _id: bbUse00000000000
      type: utility
      name: Crush
      activation: { type: special, condition: In place of one attack }
      range: { units: touch }
      target: { affects: { count: "1", type: creature } }
