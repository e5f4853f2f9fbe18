<?xml version="1.0"?>
<!-- The eye blinks, and two lids close across your line: back off the line, and let them cross. -->
<bulletml>
  <action label="top">
    <actionRef label="lid"><param>1</param></actionRef>
    <actionRef label="lid"><param>-1</param></actionRef>
    <fire><direction type="aim">0</direction><speed>1.6</speed><bullet label="orb"/></fire>
  </action>
  <action label="lid">
    <fire>
      <direction type="aim">30*$1</direction><speed>2.2</speed>
      <bulletRef label="roundLid"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>6+4*$rank</times><action>
      <fire>
        <direction type="sequence">9*$1</direction><speed type="sequence">-0.06</speed>
        <bulletRef label="roundLid"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="roundLid"><action>
    <changeDirection><direction type="relative">-55*$1</direction><term>70</term></changeDirection>
    <changeSpeed><speed>1.6</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>
