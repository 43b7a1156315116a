_id: bbWaterBreathing
_key: "!items!bbWaterBreathing"
name: Water Breathing Effect
type: feat
img: modules/bated-breath/icons/water-breathing.svg
system:
  # Not a trait's identifier or wording: switching the effect off must end the exemption.
  identifier: water-breathing-effect
  source: { custom: Bated Breath }
  description:
    value: >-
      <p>For a gift of gills, a blessing or a homebrew potion. While this feature's effect is on, its owner's Breath
      is not counted.</p>
effects:
  - _id: bbEffect00000000
    _key: "!items.effects!bbWaterBreathing.bbEffect00000000"
    name: Water Breathing
    img: modules/bated-breath/icons/water-breathing.svg
    transfer: true
    changes:
      - { key: flags.dnd5e.breathesWater, mode: 5, value: "true" } # 5 overrides
