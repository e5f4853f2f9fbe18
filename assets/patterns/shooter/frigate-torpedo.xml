<?xml version="1.0"?>
<!-- A torpedo that swings out, takes aim once and leaves a spreading wake: move off early, and let the wake thin. -->
<bulletml>
  <action label="top">
    <wait>30</wait>
    <fire><direction type="absolute">130</direction><speed>1.8</speed><bulletRef label="orbTorpedo"/></fire>
  </action>
  <bullet label="orbTorpedo"><action>
    <changeSpeed><speed>0.2</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <changeDirection><direction type="aim">0</direction><term>10</term></changeDirection>
    <wait>14</wait>
    <changeSpeed><speed>2.3</speed><term>40</term></changeSpeed>
    <repeat><times>4+2*$rank</times><action>
      <wait>14</wait>
      <fire><direction type="relative">-50</direction><speed>1.1</speed><bullet label="round"/></fire>
      <fire><direction type="relative">50</direction><speed>1.1</speed><bullet label="round"/></fire>
    </action></repeat>
  </action></bullet>
</bulletml>
