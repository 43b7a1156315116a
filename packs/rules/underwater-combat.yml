_id: bbRules000000000
_key: "!journal!bbRules000000000"
name: Underwater Combat Rules
pages:
  - _id: bbBreath00000000
    _key: "!journal.pages!bbRules000000000.bbBreath00000000"
    name: Breath
    type: text
    sort: 100000
    text:
      content: >-
        <p>These are <em>Banknote's Underwater Combat Rules</em>, a homebrew by <strong>Banknote</strong>, retold in
        our own words. What stands under <strong>Rulings</strong> is not Banknote's: it is how Bated Breath settles
        what the rules leave open. Standard 5e covers the rest, and the GM can change the numbers in the
        module's house rules.</p> <p>In a fight, a creature that cannot breathe
        underwater has <strong>3 + its Constitution modifier</strong> Breath, and at least 3. It loses 1 at the end of
        each of its turns. Swimming within <strong>5 ft</strong> of the surface on its turn fills its Breath, and that
        turn costs nothing.</p> <h2>Rulings</h2> <ul> <li>Breath is not counted for a creature that breathes water or
        needs no air, nor for the dead. Constructs, undead and elementals are presumed to need none. The GM can
        overrule either under Special Traits. If an exemption ends underwater, Breath starts full.</li>
        <li>A trait such as Hold Breath gives 10 Breath for each
        minute.</li> <li>Each size above Medium counts as 5 ft nearer the surface.</li> <li>A creature that has
        breathed at the surface is not holding its breath while it stays conscious and within reach. An unconscious
        one must be at or above the surface.</li> <li>Sealed water, such as a flooded tunnel, has no surface. An air
        pocket is air.</li> <li>A skipped turn still costs Breath. A turn played twice costs once.</li> </ul>
  - _id: bbCosts000000000
    _key: "!journal.pages!bbRules000000000.bbCosts000000000"
    name: Spells, Damage and Hazards
    type: text
    sort: 200000
    text:
      content: >-
        <p>A spell with a verbal component costs <strong>2 Breath</strong>, and cannot be cast with less.</p>
        <p>Damage taken while holding your breath calls for a Constitution save at <strong>DC 10 or half the
        damage</strong>, whichever is higher. Failing costs 1 Breath. Concentration is a separate roll.</p>
        <p>Anything else costs Breath if the GM says so.</p> <h2>Rulings</h2> <ul> <li>A refused spell spends no slot.
        The GM can allow it; so can the caster's player, with Subtle Spell or an innate casting.</li> <li>Cantrips,
        rituals, reactions, scrolls and items count. A casting without its verbal component is free, as is a later use
        of a spell already cast.</li> <li>Damage is counted after resistance, temporary hit points included, with one
        save for each hit. Half rounds down, and under the 2024 rules the DC stops at 30.</li> <li>Bonuses to saves
        help; advantage on concentration saves does not. There is no damage save at 0 Breath.</li> <li>A hazard takes
        a stated amount, outright or on a failed save.</li> </ul>
  - _id: bbDrowning000000
    _key: "!journal.pages!bbRules000000000.bbDrowning000000"
    name: Out of Breath
    type: text
    sort: 300000
    text:
      content: >-
        <p>Start a turn underwater with 0 Breath, and you make a Constitution save: <strong>DC 12</strong>, and 2
        higher after each success. The saves end when you regain Breath or fail one.</p> <p>Fail, and you are
        <strong>drowning</strong>: unconscious and dying at 0 hit points. You make death saves, but cannot become
        stable. Healing gives no Breath, and your Constitution saves resume at the DC that you failed.</p>
        <h2>Rulings</h2> <ul> <li>Regaining any Breath ends drowning and puts the DC back to 12. It heals
        nothing.</li> <li>The drop to 0 is not damage, and temporary hit points stay. Death saves start on your next
        turn.</li> <li>After three successful death saves you keep rolling, and become stable once you stop
        drowning.</li> <li>Healing wakes you, with your Breath still at 0.</li> <li>A creature knocked out by damage
        goes on losing Breath, and rolls at 0 like anyone else.</li> </ul>
  - _id: bbActions0000000
    _key: "!journal.pages!bbRules000000000.bbActions0000000"
    name: Sharing and Crushing
    type: text
    sort: 400000
    text:
      content: >-
        <p>@UUID[Compendium.bated-breath.features.Item.bbShareBreath000]{Share Breath}: as an action, give any amount
        of your Breath to a creature next to you, mouth to mouth.</p>
        <p>@UUID[Compendium.bated-breath.features.Item.bbCrushBreath000]{Crush Breath}: in place of one attack of your
        Attack action, squeeze a creature that you are grappling. If you win a contest of Athletics, it loses 1
        Breath.</p> <h2>Rulings</h2> <ul> <li>To share, you must be conscious and your spaces must touch. The receiver
        may go above its full Breath.</li> <li>A creature whose Breath is not counted has none to give. One with Hold
        Breath gives at most an ordinary full Breath for each action.</li> <li>A tied contest changes nothing, and an
        incapacitated target loses without a roll. The target must be Grappled and within reach, unless the GM waives
        that.</li> </ul>
  - _id: bbExploring00000
    _key: "!journal.pages!bbRules000000000.bbExploring00000"
    name: Outside Combat
    type: text
    sort: 500000
    text:
      content: >-
        <p>Breath is for fights. While exploring, the standard rules apply: you hold your breath for 1 + your
        Constitution modifier minutes, and at least 30 seconds. Then, under the 2014 rules, you last as many rounds as
        that modifier, and at least 1. After that you drop to 0 hit points, and cannot be healed or stabilised until you
        breathe. Under the 2024 rules you instead gain a level of Exhaustion each round, and lose those levels when you
        breathe.</p> <h2>Rulings</h2> <ul> <li>Air runs on the world's
        clock, and spells and damage cost none. The GM lets a round or a minute pass.</li> <li>When a fight starts or
        ends, you keep the same fraction of your air. If it ends with you at 0 Breath, the saves go on until you
        breathe.</li> <li>A jump of the clock, such as a rest, harms nobody: the GM chooses whether you came up for
        air.</li> </ul>
  - _id: bbWeapons0000000
    _key: "!journal.pages!bbRules000000000.bbWeapons0000000"
    name: Weapons and Fire
    type: text
    sort: 550000
    text:
      content: >-
        <p>These are standard 5e's, not Banknote's. Each has a setting.</p> <ul> <li>Without a swim speed, a melee
        weapon attack has disadvantage. The 2014 rules spare the dagger, javelin, shortsword, spear and trident; the
        2024 rules spare any weapon that deals piercing damage.</li> <li>A ranged weapon attack has disadvantage. The
        2014 rules spare crossbows, nets and weapons thrown like a javelin. Beyond normal range, it misses.</li>
        <li>Everyone has resistance to fire.</li> </ul> <h2>Rulings</h2> <ul> <li>They apply from 5 ft down and in
        sealed water, also to creatures that breathe water. They do not apply to a wader.</li> </ul>
  - _id: bbCave0000000000
    _key: "!journal.pages!bbRules000000000.bbCave0000000000"
    name: The Flooded Cave
    type: text
    sort: 600000
    text:
      content: >-
        <p>@UUID[Compendium.bated-breath.scenes.Scene.bbFloodedCave000]{Flooded Cave} is a scene to try the rules on.
        Import it and put the party on the western shore. Elevation 0 is the floor everywhere. Its Regions show four
        ways to mark a map:</p> <ul> <li><strong>Shallows</strong>: the surface is at 5 ft, so a swimmer can
        breathe.</li> <li><strong>Deep Water</strong>: the surface is at 20 ft. Rise to elevation 15 to breathe.</li>
        <li><strong>Sealed Tunnel</strong>: no air at any elevation.</li> <li><strong>Air Pocket</strong>: air,
        halfway along the tunnel.</li> </ul>
