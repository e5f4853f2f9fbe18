<?xml version="1.0"?>
<!-- Strands of kelp that sway with the tide: drift with your lane, and let the aimed pearls go by. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">116</direction><speed>1.7</speed><bullet label="round"/></fire>
    <actionRef label="row"/>
    <actionRef label="sway"><param>1.5</param><param>5</param></actionRef>
    <actionRef label="sway"><param>-1.5</param><param>10</param></actionRef>
    <actionRef label="sway"><param>1.5</param><param>10</param></actionRef>
    <actionRef label="sway"><param>-1.5</param><param>5</param></actionRef>
  </action>
  <action label="topPearls">
    <repeat><times>3</times><action>
      <wait>80</wait>
      <fire><direction type="aim">0</direction><speed>1.6</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <action label="sway">
    <repeat><times>$2</times><action>
      <wait>10</wait>
      <fire><direction type="sequence">$1-128</direction><speed>1.7</speed><bullet label="round"/></fire>
      <actionRef label="row"/>
    </action></repeat>
  </action>
  <action label="row">
    <repeat><times>5</times><action>
      <fire><direction type="sequence">25.6</direction><speed>1.7</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
