<?xml version="1.0"?>
<!-- One clap of thunder, a heavy ring with a stone aimed at you: step into the next gap. -->
<bulletml>
  <action label="top">
    <actionRef label="ring"><param>15.5+21*$rank</param></actionRef>
  </action>
  <bullet label="orbClap"><action>
    <changeSpeed><speed>1.5</speed><term>45</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">0</direction><speed>2.8</speed><bulletRef label="orbClap"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>2.8</speed><bulletRef label="orbClap"/></fire>
    </action></repeat>
  </action>
</bulletml>
