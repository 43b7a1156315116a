_id: bbNeedsNoAir0000
_key: "!items!bbNeedsNoAir0000"
name: Needs No Air Effect
type: feat
img: modules/bated-breath/icons/no-air.svg
system:
  # Not a trait's identifier or wording: switching the effect off must end the exemption.
  identifier: needs-no-air-effect
  source: { custom: Bated Breath }
  description:
    value: >-
      <p>For a clockwork body, a diving helm or a curse of undeath. While this feature's effect is on, its owner's
      Breath is not counted.</p>
effects:
  - _id: bbEffect00000000
    _key: "!items.effects!bbNeedsNoAir0000.bbEffect00000000"
    name: Needs No Air
    img: modules/bated-breath/icons/no-air.svg
    transfer: true
    changes:
      - { key: flags.dnd5e.breathesWater, mode: 5, value: "true" } # 5 overrides
