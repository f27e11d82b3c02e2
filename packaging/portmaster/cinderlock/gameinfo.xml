<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Cinderlock.sh</path>
    <name>Cinderlock</name>
    <desc>Slow wizards throw skill shots, each hit makes the next push further, and the floor turns to lava.</desc>
    <releasedate>20261225T000000</releasedate>
    <developer>Cinderlock</developer>
    <publisher>Cinderlock</publisher>
    <genre>Action</genre>
    <image>./cinderlock/screenshot.jpg</image>
  </game>
</gameList>
