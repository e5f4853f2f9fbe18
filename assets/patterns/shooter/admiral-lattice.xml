<?xml version="1.0"?>
<!-- Two tenders weave a net of crossing diagonals: ride one mesh down, then step up into the next. -->
<bulletml>
  <action label="top">
    <repeat><times>5</times><action>
      <fire>
        <direction type="absolute">90</direction><speed>2.8</speed>
        <bulletRef label="orbTender"><param>1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">270</direction><speed>2.8</speed>
        <bulletRef label="orbTender"><param>-1</param></bulletRef>
      </fire>
      <wait>70-22*$rank</wait>
    </action></repeat>
  </action>
  <action label="topFlag">
    <repeat><times>3</times><action>
      <wait>100</wait>
      <fire><direction type="aim">-3</direction><speed>2</speed><bullet label="needle"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">3</direction><speed>2</speed><bullet label="needle"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="orbTender"><action>
    <wait>6</wait>
    <repeat><times>8</times><action>
      <fire><direction type="absolute">158</direction><speed>1.5</speed><bullet label="dart"/></fire>
      <fire><direction type="absolute">202</direction><speed>1.5</speed><bullet label="dart"/></fire>
      <fire><direction type="absolute">158</direction><speed>1.38</speed><bullet label="dart"/></fire>
      <fire><direction type="absolute">202</direction><speed>1.38</speed><bullet label="dart"/></fire>
      <wait>13</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
