_id: bbShareBreath000
_key: "!items!bbShareBreath000"
name: Share Breath
type: feat
img: modules/bated-breath/icons/share.svg
system:
  identifier: share-breath
  source: { custom: Bated Breath }
  description:
    value: >-
      <p>As an action, give any amount of your Breath to a creature next to you, mouth to mouth. It gains what you
      lose.</p><p>Target the creature, then use this feature.</p>
  activities:
    bbUse00000000000:
      _id: bbUse00000000000
      type: utility
      name: Share
      activation: { type: action }
      range: { units: touch }
      target: { affects: { count: "1", type: creature } }
